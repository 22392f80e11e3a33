import Foundation

/// The bytes of a regular file of at most `limit` bytes.
package func readFile(at path: String, limit: Int) throws(SourceProblem) -> [UInt8] {
  // Without O_NONBLOCK, opening a pipe would wait for a writer.
  let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK)
  guard descriptor >= 0 else { throw .unreadable(path, String(cString: strerror(errno))) }
  defer { close(descriptor) }
  var status: stat = stat()
  guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
    throw .unreadable(path, "it is not a regular file")
  }
  guard status.st_size <= limit else {
    throw SourceProblem(
      kind: .tooLarge, place: SourcePlace(path: path),
      message: "this file is larger than \(limit >> 20) MiB, and was not read",
      fix: "split it")
  }
  do {
    return [UInt8](try FileHandle(fileDescriptor: descriptor).readToEnd() ?? Data())
  } catch {
    throw .unreadable(path, error.localizedDescription)
  }
}
