const TEXTS = ['a', 'p1', 't1', 'c1', 'r1', '2027-01-01', '1']

function textFor({ pattern, format, minLength = 0 }) {
  if (format === 'date') return '2027-01-01'
  return pattern ? TEXTS.find((text) => new RegExp(pattern).test(text)) : 'a'.repeat(Math.max(minLength, 1))
}

/** A small value that fits a JSON Schema. */
export function exampleOf(schema) {
  const choices = schema.oneOf ?? schema.anyOf
  if (choices) return exampleOf(choices[0])
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries((schema.required ?? []).map((name) => [name, exampleOf(schema.properties[name])]))
    case 'array':
      return schema.prefixItems?.map(exampleOf) ?? Array(schema.minItems ?? 0).fill(exampleOf(schema.items))
    case 'string':
      return textFor(schema)
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 0, 0)
    case 'boolean':
      return false
    default:
      return null
  }
}
