// Every function is inline, but Xcode cannot build a C target that has no source file.
#include "TenonAtomics.h"
