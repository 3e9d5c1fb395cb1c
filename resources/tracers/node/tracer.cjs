// Traces JavaScript with node:inspector, from inside its process. Node loads it by --require.
const fs = require("node:fs");
const inspector = require("node:inspector");
const { fileURLToPath } = require("node:url");
const { types } = require("node:util");

const mostEvents = 20000;
const deepest = 250;
const more = { word: "…" };
const hidden = new Set([__filename, ...(process.env.KATASCOPE_HIDDEN ?? "").split("\n")]);
const moduleNames = new Set(["exports", "require", "module", "__filename", "__dirname"]);

/**
 * Its own data, with no getter called.
 * @param {object} value
 * @returns {[string, unknown][]}
 */
function fieldsOf(value) {
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => field.enumerable && "value" in field)
    .map(([name, field]) => [name, field.value]);
}

/**
 * A function, or a module of them.
 * @param {unknown} value
 */
function isCode(value) {
  const isPlain = typeof value === "object" && value !== null && !types.isProxy(value);
  const fields = isPlain && !Array.isArray(value) ? fieldsOf(value) : [];
  const functions = fields.filter(([, field]) => typeof field === "function");
  return typeof value === "function" || functions.length * 2 > fields.length;
}

/** For one value. It calls the methods of built-in types only, and never a subclass's. */
class Encoder {
  room = 1100;
  /** @type {object[]} */
  open = [];

  /**
   * @param {number} count
   * @param {(index: number) => unknown} itemAt
   * @returns {unknown[]}
   */
  all(count, itemAt) {
    const items = [];
    for (let index = 0; index < count; index++) {
      if (this.room <= 0) return [...items, more];
      items.push(this.one(itemAt(index)));
    }
    return items;
  }

  /**
   * @param {unknown} value
   * @returns {unknown}
   */
  one(value) {
    this.room--;
    if (typeof value === "string") return Buffer.from(value.slice(0, 6000)).toString();
    if (typeof value === "function") return { word: "<function>" };
    if (typeof value !== "object" || value === null) {
      return Number.isSafeInteger(value) ? value : { word: String(value).slice(0, 100) };
    }
    if (types.isProxy(value) || value === process.env) return { word: "<object>" };
    if (this.open.includes(value) || this.open.length === 5) return more;
    this.open.push(value);
    const encoded = this.compound(value);
    this.open.pop();
    return encoded;
  }

  /**
   * @param {object} value
   * @returns {unknown}
   */
  compound(value) {
    if (Array.isArray(value) || types.isTypedArray(value)) {
      return this.all(value.length, (at) => Object.getOwnPropertyDescriptor(value, at)?.value);
    }
    if (types.isSet(value)) {
      const items = Set.prototype.values.call(value);
      const count = Reflect.get(Set.prototype, "size", value);
      return { brackets: "{}", values: this.all(count, () => items.next().value) };
    }
    const maker = Object.getOwnPropertyDescriptor(
      Object.getPrototypeOf(value) ?? {},
      "constructor",
    );
    const name = Object.getOwnPropertyDescriptor(maker?.value ?? Object, "name")?.value;
    if (!types.isMap(value) && name !== "Object" && !isOwnClass(maker?.value)) {
      return { word: `<${typeof name === "string" ? name : "object"}>` };
    }
    const fields = types.isMap(value) ? [...Map.prototype.entries.call(value)] : fieldsOf(value);
    const isPlain = name === "Object" || types.isMap(value);
    return {
      brackets: isPlain ? "{}" : "()",
      name: isPlain ? "" : name,
      keys: new Encoder().all(fields.length, (index) => fields[index][0]),
      values: this.all(fields.length, (index) => fields[index][1]),
    };
  }
}

/** @type {Map<string, {path: string, text: string}>} */
const scripts = new Map();
/** @type {Map<string, string>} */
const last = new Map();
const session = new inspector.Session();
let count = 0;
let lastPlace = { frame: "", column: 0 };

/** @param {unknown} maker */
function isOwnClass(maker) {
  const source = typeof maker === "function" ? Function.prototype.toString.call(maker) : "\0";
  return [...scripts.values()].some((script) => script.text.includes(source));
}

/**
 * The inspector hands real objects only to a function that it calls.
 * @param {(inspector.Runtime.RemoteObject | undefined)[]} remotes
 * @param {string | undefined} objectId
 * @returns {unknown[]}
 */
function objectsOf(remotes, objectId) {
  session.post("Runtime.callFunctionOn", {
    objectId,
    functionDeclaration: "function (...all) { globalThis[Symbol.for('katascope')] = all; }",
    arguments: remotes.map((remote) => ({
      objectId: remote?.objectId,
      value: remote?.value,
      unserializableValue: remote?.unserializableValue,
    })),
  });
  return Reflect.get(globalThis, Symbol.for("katascope"));
}

/** @param {[string, unknown][]} fields */
function variablesOf(fields) {
  /** @type {Record<string, unknown>} */
  const variables = Object.create(null);
  for (const [name, value] of fields.slice(0, 100)) {
    const isData = value !== undefined && !isCode(value) && !moduleNames.has(name);
    if (isData && !(name in variables)) {
      const encoded = new Encoder().one(value);
      const text = JSON.stringify(encoded);
      variables[name] = last.get(name) === text ? null : encoded;
      last.set(name, text);
    }
  }
  return variables;
}

/** @param {object} event */
function write(event) {
  fs.appendFileSync(eventsPath, `${JSON.stringify(event)}\n`);
}

/** @param {inspector.Debugger.PausedEventDataType} pause */
function report(pause) {
  const frames = pause.callFrames.filter((one) => scripts.has(one.location.scriptId));
  const [frame] = frames;
  const raised = /** @type {{description?: string, value?: unknown, uncaught?: boolean}} */ (
    pause.reason === "exception" ? pause.data : undefined
  );
  if (!frame || (raised && frame !== pause.callFrames[0] && !raised.uncaught)) return;
  const { scriptId, lineNumber, columnNumber = 0 } = frame.location;
  const place = { frame: `${scriptId} ${lineNumber} ${frames.length}`, column: columnNumber };
  const goesOn = place.frame === lastPlace.frame && place.column > lastPlace.column;
  lastPlace = frame.returnValue ? { frame: "", column: 0 } : place;
  if (goesOn && !raised && !frame.returnValue) return;

  const scopes = frame.scopeChain.filter((scope) => scope.type !== "global");
  const inner = scopes.findLastIndex((scope) => scope.type === "local") + 1;
  const objects = [...scopes.slice(0, inner).reverse(), ...scopes.slice(inner)];
  const [returned, self, ...holders] = objectsOf(
    [frame.returnValue, frame.this, ...objects.map((scope) => scope.object)],
    frame.scopeChain[0].object.objectId,
  );
  const fields = holders.flatMap((holder) => fieldsOf(Object(holder)));
  const isMethod =
    frame.this.type === "object" && !/^(Object|global)$/.test(frame.this.className ?? "Object");
  const start = frame.functionLocation;
  const isTop = !frame.functionName && start?.lineNumber === 0 && start.columnNumber === 0;
  const thrown = raised && String(raised.description ?? raised.value).split("\n")[0];
  write({
    is: raised ? "raises" : frame.returnValue ? "ends" : "line",
    file: scripts.get(scriptId)?.path,
    line: lineNumber + 1,
    function: isTop ? "" : frame.functionName || "callback",
    depth: frames.length,
    variables: variablesOf(isMethod ? [["this", self], ...fields] : fields),
    printed: fs.statSync(process.env.KATASCOPE_PRINTED ?? "").size,
    value: thrown ?? (returned === undefined ? undefined : new Encoder().one(returned)),
  });
  if (++count === mostEvents || frames.length === deepest) {
    write({ is: "limit" });
    process.kill(process.pid, "SIGKILL");
  }
}

/**
 * With a breakpoint on each statement, the libraries between them run at full speed.
 * @param {inspector.Debugger.ScriptParsedEventDataType} script
 */
function watch({ scriptId, url }) {
  const path = url.startsWith("file:") ? fileURLToPath(url) : url;
  if (hidden.has(path) || path.includes("node_modules") || !fs.existsSync(path)) return;
  scripts.set(scriptId, { path, text: fs.readFileSync(path, "utf8") });
  const start = { scriptId, lineNumber: 0 };
  session.post("Debugger.getPossibleBreakpoints", { start }, (_error, reply) => {
    const { locations } = /** @type {inspector.Debugger.GetPossibleBreakpointsReturnType} */ (
      reply
    );
    locations.forEach((location, index) => {
      if (location.type !== "call" || location.lineNumber !== locations[index - 1]?.lineNumber) {
        session.post("Debugger.setBreakpoint", { location });
      }
    });
  });
}

const eventsPath = process.env.KATASCOPE_EVENTS ?? "";
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => watch(params));
session.on("Debugger.paused", ({ params }) => report(params));
session.post("Debugger.enable");
session.post("Debugger.setPauseOnExceptions", { state: "all" });
