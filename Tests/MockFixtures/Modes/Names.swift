// Names the mocks that `--all` leaves out, in a public declaration so that they are public.
public typealias Named = (
  MockGateway, MockUserService, MockStack<Int>, MockNavigator, MockImporter, MockInferredScreen, MockProfile,
  MockAPIClient, MockToolbox, MockCodec<Int>, MockClock, MockUnshareable, MockCourier
)
