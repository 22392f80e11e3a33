// Reads registrations from source, for the build-time check and for the mock generator.
