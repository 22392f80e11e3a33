// `Data`, `Decimal`, `IndexPath`, `IndexSet`, `CharacterSet` and `CGFloat` are found by their conformances.
#if canImport(Foundation)
  import Foundation

  extension Date: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Date(timeIntervalSince1970: 0) }
  }

  extension DateComponents: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { DateComponents() }
  }

  extension DateInterval: StandardPlaceholder {
    static func placeholder(using maker: PlaceholderMaker) -> Self {
      DateInterval(start: .placeholder(using: maker), duration: 0)
    }
  }

  extension UUID: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self {
      UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
    }
  }

  /// It names no host and no file, so code that goes on to use it reaches nothing.
  extension URL: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) throws -> Self {
      guard let url = URL(string: "placeholder:/mock") else { throw PlaceholderMaker.Unmakeable() }
      return url
    }
  }

  extension URLComponents: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { URLComponents() }
  }

  extension URLQueryItem: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { URLQueryItem(name: "", value: nil) }
  }

  extension Locale: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Locale(identifier: "en_US_POSIX") }
  }

  extension TimeZone: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { .gmt }
  }

  extension Calendar: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self {
      var calendar: Calendar = Calendar(identifier: .gregorian)
      calendar.timeZone = .gmt
      return calendar
    }
  }

  extension AttributedString: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { AttributedString() }
  }

  extension PersonNameComponents: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { PersonNameComponents() }
  }

  extension Notification: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Notification(name: Name("placeholder")) }
  }

  extension Measurement: StandardPlaceholder where UnitType: Dimension {
    static func placeholder(using _: PlaceholderMaker) -> Self {
      Measurement(value: 0, unit: UnitType.baseUnit())
    }
  }

  extension CGPoint: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { CGPoint() }
  }

  extension CGSize: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { CGSize() }
  }

  extension CGRect: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { CGRect() }
  }
#endif
