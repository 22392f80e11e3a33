# GitHub hosts this runner, but its label is newer than actionlint 1.7.12.
self-hosted-runner:
  labels: [xcode-27]
