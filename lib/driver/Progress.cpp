// Shows on a terminal how far a long compile has come.

#include "lib/driver/Progress.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <chrono>
#include <unistd.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

static cl::opt<unsigned>
    delay("clsc-progress-delay", cl::init(2), cl::Hidden,
          cl::desc("The seconds that pass before progress is shown"));

static const Clock::time_point start = Clock::now();

/// While a line is shown, this stream's buffer holds the codes that erase it.
/// `errs()` is tied to the stream, and so flushes it before it writes.
static raw_fd_ostream &terminal() {
  static raw_fd_ostream stream(STDERR_FILENO, /*shouldClose=*/false);
  return stream;
}

void clsc::showProgress(const Twine &activity) {
  // Colours need the same escape codes.
  static const bool isShown = sys::Process::StandardErrHasColors();
  int64_t seconds = (Clock::now() - start) / std::chrono::seconds(1);
  if (!isShown || seconds < delay)
    return;
  static std::string shown;
  std::string line = ("clsc: [" + Twine(seconds) + " s] " + activity).str();
  if (line == shown)
    return;
  shown = line;
  // A line that wrapped could not be erased.
  if (unsigned columns = sys::Process::StandardErrColumns())
    line = line.substr(0, columns - 1);
  terminal().SetBufferSize(256);
  (terminal() << line).flush();
  terminal() << "\r\033[K";
  errs().tie(&terminal());
}

void clsc::showProgress(const Twine &activity, size_t done, size_t total) {
  showProgress(activity + ", " + Twine(100 * std::min(done, total) / total) +
               "%");
}

void clsc::eraseProgress() { terminal().flush(); }
