// The little of JSON Schema that choosing a control takes.

/** Follows references and drops "or null". Of several shapes the structured one wins; plain ones become `either`. */
export function simplify(schema, definitions) {
  const { $ref, anyOf, ...own } = schema;
  if ($ref) return { ...simplify(definitions[$ref.split("/").at(-1)], definitions), ...own };
  if (!anyOf) return own;
  const shapes = anyOf.map((each) => simplify(each, definitions)).filter((each) => each.type !== "null");
  const only = shapes.length === 1 ? shapes[0] : shapes.find((each) => ["object", "array"].includes(each.type));
  return { ...(only ?? { either: shapes }), ...own };
}

export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const withoutDefaults = (values, schema) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => !isSame(value, schema.properties[name].default)));
