/// The modules of Swift and of Apple's SDKs, whose source is never read.
package enum SystemModules {
  /// For a caller that has looked for a module of the user's first.
  package static let all: Set<String> = Set(names.map { String($0.prefix { $0 != "?" }) })

  /// Those that are never a module of the user's, and so cannot name one of its types. Tenon is among them.
  package static let certain: Set<String> = Set(names.filter { $0.last != "?" }.map(String.init) + ["Tenon"])

  /// A question mark follows a name that apps also give to modules of their own.
  private static let names: [Substring] = """
    Accelerate Accessibility? Accounts? ActivityKit AdServices AdSupport AlarmKit AppClip AppIntents AppKit
    AppTrackingTransparency ARKit AudioToolbox AudioUnit AuthenticationServices AVFAudio AVFoundation AVKit
    BackgroundAssets BackgroundTasks CallKit Carbon CarPlay CFNetwork Charts? ClockKit CloudKit Cocoa
    Combine CommonCrypto Compression? Contacts? ContactsUI CoreAudio CoreBluetooth CoreData CoreFoundation
    CoreGraphics CoreHaptics CoreImage CoreLocation CoreMedia CoreML CoreMotion CoreNFC CoreServices
    CoreSpotlight CoreTelephony CoreText CoreTransferable CoreVideo CryptoKit Darwin DeveloperToolsSupport
    DeviceActivity DeviceCheck Dispatch Distributed EventKit EventKitUI ExternalAccessory FamilyControls
    FileProvider Foundation FoundationEssentials FoundationModels FoundationNetworking FoundationXML
    GameController GameKit GameplayKit Glibc GroupActivities HealthKit HomeKit ImageIO Intents? IntentsUI
    IOKit JavaScriptCore LinkPresentation LocalAuthentication MachO ManagedSettings MapKit MediaPlayer
    Messages? MessageUI Metal MetalKit MetricKit MobileCoreServices MultipeerConnectivity MusicKit
    NaturalLanguage Network? NetworkExtension NotificationCenter? ObjectiveC Observation OSLog PassKit
    PDFKit PencilKit Photos? PhotosUI Playgrounds? PushKit QuartzCore QuickLook RealityKit RegexBuilder
    ReplayKit SafariServices SceneKit ScreenCaptureKit Security? ServiceManagement Social? Speech? SpriteKit
    SQLite3 StoreKit Swift SwiftData SwiftUI SwiftUICore Synchronization System? SystemConfiguration Testing
    TipKit Translation? TVServices TVUIKit UIKit UniformTypeIdentifiers UserNotifications
    UserNotificationsUI VideoToolbox Vision? VisionKit WatchConnectivity WatchKit WeatherKit WebKit
    WidgetKit XCTest os simd zlib _Concurrency
    """.split(whereSeparator: \.isWhitespace)
}
