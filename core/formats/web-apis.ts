/** The few web standards that Node, Workers and browsers all have, typed here because `core` knows no platform. */

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string
}

interface ByteStream {
  pipeThrough(transform: object): ByteStream
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> }
}

interface WebApis {
  TextDecoder: new (encoding?: string) => Decoder
  Blob: new (parts: readonly (string | Uint8Array)[]) => { size: number; stream(): ByteStream }
  Response: new (body: ByteStream) => { arrayBuffer(): Promise<ArrayBuffer> }
  CompressionStream: new (format: 'gzip') => object
  DecompressionStream: new (format: 'gzip') => object
}

export const webApis = globalThis as unknown as WebApis
