/// Modules that hold none of an app's wiring, so that not reading them hides nothing.
enum KnownModules {
  /// The tools know Tenon's names without its source.
  static let tenon: Set<String> = [
    "Tenon", "TenonGraph", "TenonExport", "TenonUI", "TenonMocks", "TenonTesting",
  ]

  /// Users name in the settings file any of Apple's that is not known here.
  static func isOfSystem(_ module: String) -> Bool { module.hasPrefix("_") || system.contains(module) }

  static let system: Set<String> = Set(
    """
    Accelerate Accessibility Accounts ActivityKit AdServices AdSupport AlarmKit AppClip AppIntents AppKit
    AppTrackingTransparency ARKit AudioToolbox AudioUnit AuthenticationServices AVFAudio AVFoundation AVKit
    BackgroundAssets BackgroundTasks CallKit Carbon CarPlay CFNetwork Charts ClockKit CloudKit Cocoa Combine
    CommonCrypto Compression Contacts ContactsUI CoreAudio CoreBluetooth CoreData CoreFoundation
    CoreGraphics CoreHaptics CoreImage CoreLocation CoreMedia CoreML CoreMotion CoreNFC CoreServices
    CoreSpotlight CoreTelephony CoreText CoreTransferable CoreVideo CryptoKit Darwin DeveloperToolsSupport
    DeviceActivity DeviceCheck Dispatch Distributed EventKit EventKitUI ExternalAccessory FamilyControls
    FileProvider Foundation FoundationEssentials FoundationModels FoundationNetworking FoundationXML
    GameController GameKit GameplayKit Glibc GroupActivities HealthKit HomeKit ImageIO Intents IntentsUI
    IOKit JavaScriptCore LinkPresentation LocalAuthentication MachO ManagedSettings MapKit MediaPlayer
    Messages MessageUI Metal MetalKit MetricKit MobileCoreServices MultipeerConnectivity MusicKit
    NaturalLanguage Network NetworkExtension NotificationCenter ObjectiveC Observation OSLog PassKit PDFKit
    PencilKit Photos PhotosUI Playgrounds PushKit QuartzCore QuickLook RealityKit RegexBuilder ReplayKit
    SafariServices SceneKit ScreenCaptureKit Security ServiceManagement Social Speech SpriteKit SQLite3
    StoreKit Swift SwiftData SwiftUI SwiftUICore Synchronization System SystemConfiguration Testing TipKit
    Translation TVServices TVUIKit UIKit UniformTypeIdentifiers UserNotifications UserNotificationsUI
    VideoToolbox Vision VisionKit WatchConnectivity WatchKit WeatherKit WebKit WidgetKit XCTest os simd zlib
    """.split(whereSeparator: \.isWhitespace).map(String.init))
}
