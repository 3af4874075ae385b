/** The code pages that a guess chooses from. With more of them, short lists of names are guessed wrongly more often. */
const GUESSED = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
] as const

/** The detector's plain `utf-16` is left out, since it does not say which end comes first. */
const UNICODE = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be']

/** What a person can choose instead of the guess. */
export const ENCODINGS = [...GUESSED, 'windows-1257', 'macintosh', 'cp850', 'cp852', 'cp866', 'utf-8'] as const

export type Encoding = (typeof ENCODINGS)[number]

export interface Decoded {
  readonly text: string
  readonly encoding: string
  /** The bytes alone cannot tell one code page from another, so a person should check the names. */
  readonly isGuess: boolean
}

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet')
  const { encoding } = chardet.detect(bytes, { includeEncodings: [...UNICODE, ...GUESSED], maxBytes: bytes.length + 1 })
  return encoding?.toLowerCase() ?? 'utf-8'
}

/** A file's bytes as text. A format that knows where its names are gives those as the `sample` to guess from. */
export async function decodeText(bytes: Uint8Array, chosen?: Encoding, sample = bytes): Promise<Decoded> {
  const { decode } = await import('iconv-lite/web')
  const encoding = chosen ?? (await guessEncoding(sample))
  return { text: decode(bytes, encoding), encoding, isGuess: !chosen && !UNICODE.includes(encoding) }
}
