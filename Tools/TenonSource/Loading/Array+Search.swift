extension Array {
  /// How many elements pass the test, if those all come first. It halves the array, and so tests few of them.
  func count(whileSorted test: (Element) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while low < high {
      let middle: Int = (low + high) / 2
      if test(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
