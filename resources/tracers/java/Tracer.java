import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ByteValue;
import com.sun.jdi.CharValue;
import com.sun.jdi.Field;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.VoidValue;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodExitRequest;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Traces Java with JDI. Its arguments are the command. It is one file, to run with no build. */
class Tracer {
  private static final int MOST_EVENTS = 20_000;
  private static final int DEEPEST = 250;

  private final EventRequestManager requests;
  private final PrintStream events;
  private final Map<ReferenceType, Path> sources = new HashMap<>();
  private final List<MethodExitRequest> exits = new ArrayList<>();
  private final Set<Location> lastLines = new HashSet<>();
  private final Map<String, String> last = new HashMap<>();
  private final Map<Value, String> constants = new HashMap<>();
  private ThreadReference thread;
  private int count;

  Tracer(VirtualMachine machine) throws IOException {
    requests = machine.eventRequestManager();
    events = new PrintStream(System.getenv("KATASCOPE_EVENTS"), StandardCharsets.UTF_8);
    var loading = requests.createClassPrepareRequest();
    List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*")
        .forEach(loading::addClassExclusionFilter);
    loading.enable();
  }

  public static void main(String[] command) throws Exception {
    ListeningConnector connector = Bootstrap.virtualMachineManager()
                                       .listeningConnectors()
                                       .stream()
                                       .filter(one -> one.name().endsWith("SocketListen"))
                                       .findFirst()
                                       .orElseThrow();
    var settings = connector.defaultArguments();
    settings.get("localAddress").setValue("127.0.0.1");
    String port = connector.startListening(settings).replaceAll(".*:", "");
    settings.get("port").setValue(port);
    var builder = new ProcessBuilder(command).inheritIO();
    builder.environment().merge("JDK_JAVA_OPTIONS",
                                "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port,
                                (a, b) -> a + " " + b);
    Process program = builder.start();
    program.onExit().thenRun(() -> Runtime.getRuntime().halt(0));
    VirtualMachine machine = connector.accept(settings);
    connector.stopListening(settings);
    try {
      new Tracer(machine).follow(machine);
      machine.exit(0);
    } catch (VMDisconnectedException ended) {
      program.waitFor();
    }
  }

  private void follow(VirtualMachine machine) throws Exception {
    while (count < MOST_EVENTS) {
      EventSet set = machine.eventQueue().remove();
      for (Event event : set) {
        handle(event);
      }
      set.resume();
    }
    events.println("{\"is\":\"limit\"}");
  }

  private void handle(Event event) throws IOException, IncompatibleThreadStateException {
    if (event instanceof ClassPrepareEvent) {
      watch(((ClassPrepareEvent)event).referenceType());
    } else if (event instanceof BreakpointEvent) {
      var stop = (BreakpointEvent)event;
      if (thread == null) {
        thread = stop.thread();
        requests.createExceptionRequest(null, true, true).enable();
      }
      // The program is slow while exits are watched.
      boolean mayEnd = lastLines.contains(stop.location());
      exits.forEach(exit -> exit.setEnabled(mayEnd));
      write(stop.thread(), "line", null);
    } else if (event instanceof MethodExitEvent) {
      Value value = ((MethodExitEvent)event).returnValue();
      write(((MethodExitEvent)event).thread(), "ends",
            value instanceof VoidValue ? null : new Encoder().one(value));
    } else if (event instanceof ExceptionEvent) {
      var thrown = (ExceptionEvent)event;
      if (thrown.catchLocation() == null || isOwn(thrown.catchLocation()) ||
          isOwn(thrown.location())) {
        Value words = field(thrown.exception(), "detailMessage");
        write(thrown.thread(), "raises",
              quoted(shortName(thrown.exception()) +
                     (words == null ? "" : ": " + ((StringReference)words).value())));
      }
    }
  }

  private void watch(ReferenceType type) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("").toRealPath(), 12)) {
      String name = type.sourcePaths(null).get(0);
      Path source = files.filter(file -> file.endsWith(name))
                        .min(Comparator.comparing(Path::getNameCount))
                        .orElse(null);
      if (source != null &&
          System.getenv("KATASCOPE_HIDDEN").lines().noneMatch(source.toString()::equals)) {
        sources.put(type, source);
        List<String> text = Files.readAllLines(source, StandardCharsets.ISO_8859_1);
        for (Location line : type.allLineLocations()) {
          requests.createBreakpointRequest(line).enable();
          List<Location> all = line.method().allLineLocations();
          if (line.equals(all.get(all.size() - 1)) || line.lineNumber() > text.size() ||
              text.get(line.lineNumber() - 1).contains("return")) {
            lastLines.add(line);
          }
        }
        exits.add(requests.createMethodExitRequest());
        exits.get(exits.size() - 1).addClassFilter(type);
      }
    } catch (AbsentInformationException generated) {
      sources.remove(type);
    }
  }

  private boolean isOwn(Location location) { return sources.containsKey(location.declaringType()); }

  private void write(ThreadReference running, String kind, String value)
      throws IncompatibleThreadStateException {
    List<StackFrame> frames = new ArrayList<>(running.frames());
    frames.removeIf(one -> !isOwn(one.location()));
    if (frames.isEmpty() || !running.equals(thread)) {
      return;
    }
    Location place = frames.get(0).location();
    String name =
        place.method().isConstructor() ? place.declaringType().name() : place.method().name();
    events.printf(
        "{\"is\":\"%s\",\"file\":%s,\"line\":%s,\"function\":%s,\"depth\":%s,\"printed\":%s%s%s}%n",
        kind, quoted(sources.get(place.declaringType()).toString()), place.lineNumber(),
        quoted(name.replaceAll("^lambda\\$.*", "lambda").replace("<clinit>", "")), frames.size(),
        new File(System.getenv("KATASCOPE_PRINTED")).length(), variablesOf(frames.get(0)),
        value == null ? "" : ",\"value\":" + value);
    count = frames.size() < DEEPEST ? count + 1 : MOST_EVENTS;
  }

  private String variablesOf(StackFrame frame) {
    Map<String, Value> values = new LinkedHashMap<>();
    if (frame.thisObject() != null) {
      values.put("this", frame.thisObject());
    }
    try {
      List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
      locals.sort(null);
      Map<LocalVariable, Value> read = frame.getValues(locals);
      locals.forEach(local -> values.put(local.name(), read.get(local)));
    } catch (AbsentInformationException builtWithout) {
      return frame.location().method().argumentTypeNames().isEmpty() ? ",\"variables\":{}" : "";
    }
    ReferenceType type = frame.location().declaringType();
    for (Field shared : type.fields()) {
      if (shared.isStatic() && !shared.isSynthetic() && !shared.isEnumConstant()) {
        values.putIfAbsent(shared.name(), type.getValue(shared));
      }
    }
    var variables = new StringJoiner(",", ",\"variables\":{", "}");
    values.forEach((name, value) -> {
      String encoded = new Encoder().one(value);
      variables.add(quoted(name) + ":" +
                    (encoded.equals(last.put(name, encoded)) ? "null" : encoded));
    });
    return variables.toString();
  }

  private static String quoted(String text) {
    var json = new StringBuilder("\"");
    text.codePoints().limit(6000).forEach(code -> {
      if (code < ' ' || code == '"' || code == '\\') {
        json.append(String.format("\\u%04x", code));
      } else {
        json.appendCodePoint(code);
      }
    });
    return json.append('"').toString();
  }

  private static String word(String text) { return "{\"word\":" + quoted(text) + "}"; }

  private static String shortName(ObjectReference object) {
    return object.referenceType().name().replaceAll(".*[.$]", "");
  }

  /** Null if it has no such field. */
  private static Value field(Value value, String name) {
    Field field = value instanceof ObjectReference
                      ? ((ObjectReference)value).referenceType().fieldByName(name)
                      : null;
    return field == null ? null : ((ObjectReference)value).getValue(field);
  }

  private static int number(Value value, String name) {
    return ((IntegerValue)field(value, name)).value();
  }

  /** For one value. The library's collections are read from their fields, so no method runs. */
  private class Encoder {
    private static final int ROOM = 1100;
    private final List<Value> open = new ArrayList<>();
    private int room = ROOM;

    String one(Value value) {
      room--;
      if (value instanceof CharValue) {
        return quoted(value.toString());
      }
      if (!(value instanceof ObjectReference)) {
        return word(String.valueOf(value));
      }
      var object = (ObjectReference)value;
      if (object instanceof StringReference) {
        return constants.computeIfAbsent(value, any -> quoted(((StringReference)object).value()));
      }
      if (object.referenceType().name().matches(
              "java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)")) {
        return constants.computeIfAbsent(value, any -> new Encoder().one(field(object, "value")));
      }
      if (open.contains(value) || open.size() == 5) {
        return word("…");
      }
      open.add(value);
      String encoded = compound(object);
      open.remove(value);
      return encoded;
    }

    private String all(List<Value> values) {
      var items = new StringJoiner(",", "[", "]");
      for (Value value : values) {
        if (room <= 0) {
          return items.add(word("…")).toString();
        }
        items.add(one(value));
      }
      return items.toString();
    }

    private String compound(ObjectReference object) {
      ReferenceType type = object.referenceType();
      if (type.fieldByName("ordinal") != null && field(object, "name") instanceof StringReference) {
        return word(((StringReference)field(object, "name")).value());
      }
      if (sources.containsKey(type)) {
        var keys = new StringJoiner(",");
        List<Value> values = new ArrayList<>();
        type.allFields()
            .stream()
            .filter(one -> !one.isStatic() && !one.isSynthetic())
            .forEach(one -> {
              keys.add(quoted(one.name()));
              values.add(object.getValue(one));
            });
        return String.format("{\"brackets\":\"()\",\"name\":%s,\"keys\":[%s],\"values\":%s}",
                             quoted(shortName(object)), keys, all(values));
      }
      if (type.name().matches("java\\.lang\\.StringBu(ilder|ffer)") &&
          ((ByteValue)field(object, "coder")).value() == 0) {
        var text = new StringBuilder();
        part(field(object, "value"), 0, number(object, "count"), 6000)
            .forEach(one -> text.append((char)(((ByteValue)one).value() & 0xff)));
        return quoted(text.toString());
      }
      if (type.name().matches("java\\.util\\.(Hash|LinkedHash|Tree)Map")) {
        return String.format("{\"brackets\":\"{}\",\"keys\":%s,\"values\":%s}",
                             new Encoder().all(entries(object, "key")),
                             all(entries(object, "value")));
      }
      List<Value> items = itemsOf(object);
      return items == null ? word("<" + shortName(object) + ">") : all(items);
    }

    private List<Value> part(Value array, int from, int length, int most) {
      int count = Math.min(Math.min(length, most), ((ArrayReference)array).length() - from);
      return count <= 0 ? List.of() : ((ArrayReference)array).getValues(from, count);
    }

    /** Null for what is no known collection. */
    private List<Value> itemsOf(Value value) {
      if (value instanceof ArrayReference) {
        return part(value, 0, ROOM, ROOM);
      }
      List<Value> items = new ArrayList<>();
      switch (value == null ? "" : value.type().name().replace("java.util.", "")) {
      case "ArrayList":
        return part(field(value, "elementData"), 0, number(value, "size"), ROOM);
      case "Arrays$ArrayList":
        return itemsOf(field(value, "a"));
      case "ImmutableCollections$ListN":
        return itemsOf(field(value, "elements"));
      case "ImmutableCollections$List12":
        items.add(field(value, "e0"));
        items.add(field(value, "e1"));
        items.removeIf(one -> one == null || one.type().name().equals("java.lang.Object"));
        return items;
      case "ImmutableCollections$SubList":
      case "ArrayList$SubList":
        List<Value> whole = itemsOf(field(value, "root"));
        int end = number(value, "offset") + number(value, "size");
        return whole == null || end > whole.size() ? null
                                                   : whole.subList(number(value, "offset"), end);
      case "LinkedList":
        for (Value node = field(value, "first"); node != null && items.size() < ROOM;
             node = field(node, "next")) {
          items.add(field(node, "item"));
        }
        return items;
      case "HashSet":
      case "LinkedHashSet":
        return entries(field(value, "map"), "key");
      case "TreeSet":
        return entries(field(value, "m"), "key");
      default:
        return null;
      }
    }

    private List<Value> entries(Value map, String side) {
      List<Value> found = new ArrayList<>();
      addTree(field(map, "root"), side, found);
      for (Value bucket :
           field(map, "table") == null ? List.<Value>of() : itemsOf(field(map, "table"))) {
        for (Value node = bucket; node != null; node = field(node, "next")) {
          found.add(field(node, side));
        }
      }
      return found;
    }

    private void addTree(Value node, String side, List<Value> found) {
      if (node != null && found.size() < ROOM) {
        addTree(field(node, "left"), side, found);
        found.add(field(node, side));
        addTree(field(node, "right"), side, found);
      }
    }
  }
}
