/**
 * An OpenAPI document as flat lines, such as `post /commands takes {pair-round}.round: integer`.
 * `offers` are what a program may rely on, and `demands` what it must send.
 */
function promisesOf(document) {
  const offers = new Set<string>()
  const demands: { of: string; field: string }[] = []

  function walk(schema, place: string, isInput: boolean, seen: string[] = []) {
    if (!schema || typeof schema !== 'object') return
    if (schema.$ref) {
      const target = document.components.schemas[schema.$ref.split('/').at(-1)]
      return seen.includes(schema.$ref) ? undefined : walk(target, place, isInput, [...seen, schema.$ref])
    }
    const tag = schema.properties?.type ?? schema.properties?.kind ?? schema.properties?.code
    const variant = tag?.const ?? (tag?.enum?.length === 1 ? tag.enum[0] : undefined)
    const here = variant ? `${place}{${variant}}` : place
    offers.add(here)
    for (const type of [schema.type ?? []].flat()) offers.add(`${here}: ${type}`)
    for (const value of schema.enum ?? []) offers.add(`${here} = ${value}`)
    if (isInput) for (const field of schema.required ?? []) demands.push({ of: here, field })
    for (const [name, field] of Object.entries(schema.properties ?? {})) walk(field, `${here}.${name}`, isInput, seen)
    for (const part of [schema.items, schema.prefixItems, schema.additionalProperties].flat()) {
      walk(part, `${here}[]`, isInput, seen)
    }
    for (const part of [schema.oneOf, schema.anyOf, schema.allOf].flat()) walk(part, here, isInput, seen)
  }

  function walkBody(body, place: string, isInput: boolean) {
    offers.add(place)
    for (const [format, { schema }] of Object.entries(body?.content ?? {})) walk(schema, `${place} ${format}`, isInput)
  }

  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody, responses = {} }] of Object.entries(methods)) {
      const route = `${method} ${path}`
      offers.add(route)
      for (const { name, schema, required } of parameters) {
        walk(schema, `${route} ?${name}`, true)
        if (required) demands.push({ of: route, field: name })
      }
      if (requestBody) walkBody(requestBody, `${route} takes`, true)
      for (const [status, response] of Object.entries(responses)) walkBody(response, `${route} ${status}`, false)
    }
  }
  return { offers, demands: new Map(demands.map(({ of, field }) => [`${of} needs ${field}`, of])) }
}

/** What a program written against `released` would trip over in `current`. */
export function breaksBetween(released, current) {
  const [before, now] = [promisesOf(released), promisesOf(current)]
  const gone = [...before.offers].filter((offer) => !now.offers.has(offer)).map((offer) => `gone: ${offer}`)
  const added = [...now.demands].filter(([demand, of]) => before.offers.has(of) && !before.demands.has(demand))
  return [...gone, ...added.map(([demand]) => `new: ${demand}`)]
}
