// Prints the class hierarchy and the call graph, as text and as DOT.

#include "passes/analysis/CallGraph.h"
#include "passes/lowering/VmtLayout.h"
#include "passes/printers/Printers.h"

#include "llvm/Support/GraphWriter.h"
#include "llvm/Support/JSON.h"

using namespace mlir;

namespace {

struct Node {
  std::string name;
  /// Groups of lines.
  SmallVector<SmallVector<std::string, 0>, 0> sections = {};
  llvm::SmallSetVector<size_t, 2> successors = {};
  /// It is not a class, nor a function with a body.
  bool isAuxiliary = false;
};

using Graph = std::vector<Node>;

} // namespace

// The writer would name each node by its address, which differs from run to
// run. So it gets the nodes one by one, under their numbers.
template <>
struct llvm::GraphTraits<const Graph *> {
  using NodeRef = const Node *;
  using nodes_iterator = const NodeRef *;
  using ChildIteratorType = const NodeRef *;
};

namespace clsc {

static void print(const Graph &graph, StringRef relation, raw_ostream &stream) {
  for (const Node &node : graph) {
    stream << node.name << '\n';
    for (size_t successor : node.successors)
      stream << "  " << relation << ' ' << graph[successor].name << '\n';
    for (const auto &section : node.sections)
      for (const std::string &line : section)
        stream << "  " << line << '\n';
  }
}

/// The writer escapes the rest, but takes a backslash for the start of markup.
static std::string asText(StringRef text) {
  std::string escaped;
  for (unsigned char c :
       llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text)) {
    if (c == '\\')
      escaped += "&#92;&#92;";
    else if (c == '&')
      escaped += "&amp;";
    else
      escaped += c < ' ' ? ' ' : char(c);
  }
  return escaped;
}

static void draw(const Graph &graph, const std::string &title,
                 StringRef direction, raw_ostream &stream) {
  const Graph *root = &graph;
  llvm::GraphWriter<const Graph *> writer(stream, root, /*SN=*/false);
  auto idOf = [](size_t index) { return reinterpret_cast<void *>(index); };
  writer.writeHeader(title);
  stream << "\trankdir=" << direction << ";\n";
  for (auto [index, node] : llvm::enumerate(graph)) {
    std::string label = asText(node.name);
    for (const auto &section : node.sections) {
      if (!section.empty())
        label += "\\|";
      for (const std::string &line : section)
        label += asText(line) + "\\l";
    }
    writer.emitSimpleNode(idOf(index),
                          node.isAuxiliary ? "shape=Mrecord,style=dashed"
                                           : "shape=record",
                          "\\{" + label + "\\}");
    for (size_t successor : node.successors)
      writer.emitEdge(idOf(index), -1, idOf(successor), -1,
                      graph[successor].isAuxiliary || node.isAuxiliary
                          ? "style=dashed"
                          : "");
  }
  writer.writeFooter();
}

// The hierarchy.

static StringRef nameOf(FlatSymbolRefAttr method) {
  return method ? method.getValue() : "none";
}

static Node describe(const ClassInfo &klass, const VmtBuilder &layout) {
  using llvm::formatv;
  Node node{klass.op.getSymName().str()};
  auto &instance = node.sections.emplace_back();
  instance.push_back(formatv("numbers {0} to {1}, depth {2}, {3} bytes",
                             klass.number, klass.end - 1, klass.depth,
                             klass.op.getSize()));
  for (cls::FieldAttr field : klass.op.getFields())
    instance.push_back(formatv("field +{0} {1}", field.getOffset(),
                               field.getName().getValue()));

  auto &vmt = node.sections.emplace_back();
  vmt.push_back(formatv("VMT at {0}, with a header of {1} bytes",
                        layout.position(klass), klass.op.getHeaderSize()));
  // An empty slot is abstract or unused, and is shown only where it is new.
  size_t inherited = klass.parent ? klass.parent->op.getSlots().size() : 0;
  for (auto [index, slot] : llvm::enumerate(klass.op.getSlots()))
    if (slot.getMethod() || index >= inherited || klass.parent->method(index))
      vmt.push_back(
          formatv("slot +{0} {1} = {2}", layout.slotOffset(klass, index),
                  slot.getName().getValue(), nameOf(slot.getMethod())));

  for (const InterfaceTable &table : layout.tables(klass)) {
    cls::ImplementationAttr entry = table.implementation;
    auto &lines = node.sections.emplace_back();
    lines.push_back(formatv("table +{0} {1}", entry.getOffset(),
                            entry.getInterface().getValue()));
    for (auto [name, method] :
         llvm::zip(layout.hierarchy.findInterface(entry.getInterface())
                       .getMethods()
                       .getAsValueRange<StringAttr>(),
                   entry.getMethods()))
      lines.push_back(formatv("method {0} = {1}", name, nameOf(method)));
  }
  if (klass.parent)
    node.successors.insert(klass.parent->number);
  return node;
}

static Graph hierarchyOf(PrintJob &job) {
  VmtBuilder layout(job.module, job.analyses.getAnalysis<ClassHierarchy>());
  Graph graph;
  for (const ClassInfo &klass : layout.hierarchy.classes())
    graph.push_back(describe(klass, layout));
  return graph;
}

void printHierarchy(PrintJob &job) {
  print(hierarchyOf(job), "extends", job.stream);
}

void drawHierarchy(PrintJob &job) {
  draw(hierarchyOf(job), "Classes", "BT", job.stream);
}

// The call graph.

static Graph callGraphOf(PrintJob &job) {
  auto &calls = job.analyses.getAnalysis<CallGraph>();
  DenseMap<const Callee *, std::string> names;
  for (func::FuncOp function : job.module.getOps<func::FuncOp>())
    names[calls.nodeOf(function)] = function.getSymName();

  Graph graph;
  llvm::MapVector<const Callee *, size_t> indices;
  auto indexOf = [&](const Callee *callee) {
    auto [entry, isNew] = indices.try_emplace(callee, graph.size());
    if (isNew)
      graph.push_back({.name = names.lookup_or(callee, "(unknown code)"),
                       .isAuxiliary = !callee->function});
    return entry->second;
  };
  for (func::FuncOp function : calls.program.functions())
    indexOf(calls.nodeOf(function));

  for (size_t index = 0; index != graph.size(); ++index) {
    const Callee *caller = indices.begin()[ptrdiff_t(index)].first;
    auto link = [&](const Callee *callee) {
      size_t target = indexOf(callee);
      graph[index].successors.insert(target);
    };
    llvm::for_each(caller->targets, link);
    if (func::FuncOp function = caller->function)
      function.walk([&](Operation *op) {
        const Callee *callee = calls.calleeOf(op);
        if (auto call = dyn_cast<cls::MethodCallOp>(op);
            call && calls.program.hierarchy.find(call.getOwnerAttr()))
          names.try_emplace(
              callee,
              ("(slot " + call.getOwner() + "." + call.getSlot() + ")").str());
        if (callee)
          link(callee);
      });
  }
  return graph;
}

void printCallGraph(PrintJob &job) {
  print(callGraphOf(job), "calls", job.stream);
}

void drawCallGraph(PrintJob &job) {
  draw(callGraphOf(job), "Calls", "LR", job.stream);
}

} // namespace clsc
