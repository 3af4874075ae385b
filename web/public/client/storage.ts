/** A browser may refuse storage: when full, or in a frame on another site. It then lasts as long as the page. */
const refused = new Map<string, string>()

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    return (JSON.parse(refused.get(key) ?? localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback
  } catch {
    return fallback
  }
}

export function keep(key: string, value: unknown): void {
  const json = JSON.stringify(value)
  try {
    localStorage.setItem(key, json)
    refused.delete(key)
  } catch {
    refused.set(key, json)
  }
}

export function discard(key: string): void {
  refused.delete(key)
  try {
    localStorage.removeItem(key)
  } catch {}
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
  } catch {
    return []
  }
}
