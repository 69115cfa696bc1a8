// Takes a request as a message, as a message's plain fields, or as the JSON that the HTTP port takes.
import {
  create,
  type DescEnum,
  type DescField,
  type DescMessage,
  fromJson,
  isMessage,
  type JsonValue,
  type Message,
  type MessageInitShape,
  type MessageJsonType,
  type MessageShape,
  toJson,
} from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { Code, ConnectError } from "@connectrpc/connect";

type Dashed<Name> = Name extends `${infer First}_${infer Rest}` ? `${First}-${Dashed<Rest>}` : Name;
type Short<Name> = Name extends `${string}_${infer Rest}` ? Dashed<Lowercase<Rest>> | Short<Rest> : never;

/** The protocol's JSON, where "AIM_SAFEST" may also be "safest", a deal's number a number, and any part a message. */
export type Loose<Json> = Json extends string
  ? Json | (Json extends Uppercase<Json> ? Short<Json> : never)
  : Json extends (infer Each)[]
    ? readonly Loose<Each>[]
    : Json extends object
      ?
          | Message
          | {
              [Key in keyof Json]:
                | Loose<Json[Key]>
                | (Key extends "deal" | "seed" | "maxPositions" ? number | bigint : never);
            }
      : Json;

export type Request<Kind extends DescMessage> = MessageInitShape<Kind> | Loose<MessageJsonType<Kind>>;

/** Throws a ConnectError that names what is wrong. Nothing that is given is passed over. */
export function asMessage<Kind extends DescMessage>(kind: Kind, request: unknown): MessageShape<Kind> {
  if (isMessage(request, kind)) return request;
  try {
    return fromJson(kind, messageJson(kind, request));
  } catch (error) {
    throw ConnectError.from(error, Code.InvalidArgument);
  }
}

function messageJson(kind: DescMessage, given: unknown): JsonValue {
  if (typeof given !== "object" || !given || Array.isArray(given)) return given as JsonValue;
  if (kind.file.name.startsWith("google/")) return toJson(kind, create(kind, given as never));
  const fields: Record<string, JsonValue> = Object.create(null);
  for (const entry of Object.entries(given)) {
    const [name, value] =
      kind.oneofs.some((each) => each.localName === entry[0]) && isChoice(entry[1])
        ? [entry[1].case, entry[1].value]
        : entry;
    if (name === undefined || value === undefined || name.startsWith("$")) continue;
    const field = kind.fields.find((each) => name === each.jsonName || name === each.name);
    if (!field)
      throw new Error(`${kind.name} has no "${name}": it has ${kind.fields.map((each) => each.jsonName).join(", ")}`);
    const listed = field.fieldKind === "list" && Array.isArray(value);
    fields[name] = listed ? value.map((each) => valueJson(field, each)) : valueJson(field, value);
  }
  return fields;
}

const isChoice = (value: unknown): value is { case?: string; value: unknown } =>
  typeof value === "object" && value !== null && "case" in value;

const FORMS: Record<string, string> = { Move: 'moves such as { notation: "1a" }', Duration: 'a time such as "2s"' };

function valueJson(field: DescField, value: unknown): JsonValue {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Uint8Array) return base64Encode(value);
  if (field.enum && typeof value !== "number" && value !== null) return enumName(field.enum, String(value));
  if (!field.message) return value as JsonValue;
  const { message } = field,
    form = FORMS[message.name] ?? `an object with ${message.fields.map((each) => each.jsonName).join(", ")}`;
  if (typeof value !== "object" && !(message.name === "Duration" && typeof value === "string"))
    throw new Error(`${field.jsonName} takes ${form}, not ${JSON.stringify(value)}`);
  if (field.fieldKind !== "map") return messageJson(message, value);
  return Object.fromEntries(Object.entries(value as object).map(([key, each]) => [key, messageJson(message, each)]));
}

function enumName(kind: DescEnum, text: string): string {
  const name = text.trim().toUpperCase().replace(/[- ]/g, "_"),
    known = kind.values.find((each) => name === each.name || name === each.localName);
  if (known) return known.name;
  const choices = kind.values.slice(1).map((each) => each.localName.toLowerCase().replaceAll("_", "-"));
  throw new Error(`${JSON.stringify(text)} is no ${kind.name}: choose from ${choices.join(", ")}`);
}
