import Testing

/// One service runs at a time, so that a client never reaches another test's service on a port that was reused.
@Suite(.serialized, .timeLimit(.minutes(1))) enum EndToEndTests {}
