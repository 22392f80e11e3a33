/// What is known to have no effect and never to trap, in modules whose source is never read.
enum HarmlessSystemCode {
  /// Initialisers, with their labels.
  static let initializers: Set<String> = names(
    """
    Array() Array(_:) AttributedString() AttributedString(_:) Bool() CGFloat(_:) CGPoint(x:y:) CGSize(width:height:)
    CGRect(x:y:width:height:) CurrentValueSubject(_:) Data() Date() Date(timeIntervalSince1970:)
    Date(timeIntervalSinceNow:) Date(timeIntervalSinceReferenceDate:) DateComponents() DateFormatter() Decimal()
    Decimal(string:) Dictionary() Double() Double(_:) Float(_:) IndexSet() Int() JSONDecoder() JSONEncoder()
    Locale(identifier:) Mutex(_:) NSLock() NSObject() NSRecursiveLock() NumberFormatter()
    ObservableObjectPublisher() OSAllocatedUnfairLock() OSAllocatedUnfairLock(initialState:) PassthroughSubject()
    Set() Set(_:) String() String(_:) String(describing:) URL(string:) URLComponents() UUID() UUID(uuidString:)
    """)

  /// Static properties and cases, of whichever type.
  static let constants: Set<String> = names(
    "allCases current distantFuture distantPast infinity max min none now pi zero")

  /// Properties of values.
  static let properties: Set<String> = names(
    "absoluteString count first isEmpty last rawValue timeIntervalSince1970 utf8 uuidString")

  /// Methods of values that take no argument.
  static let methods: Set<String> = names("eraseToAnyPublisher lowercased uppercased")

  /// Methods that do nothing but run their closure.
  static let transforms: Set<String> = names("compactMap filter flatMap map")

  static let operators: Set<String> = names("! != !== && < <= == === > >= ?? ||")

  /// Property wrappers, macros and global actors on a stored property.
  static let attributes: Set<String> = names(
    """
    Binding DependencyEndpoint Environment EnvironmentObject IBOutlet MainActor ObservationIgnored
    ObservationStateIgnored ObservedObject Presents Published State StateObject
    """)

  private static func names(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
