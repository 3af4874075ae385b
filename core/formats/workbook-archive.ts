import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import type { FileRefusal } from '../facts/files'
import { MAX_UNPACKED_BYTES } from '../model/limits'
import { fail, type Outcome, ok } from '../outcome'
import { plainOds } from './workbook-ods'

/** No part of a zip archive unpacks to more than this many times its size. */
const BEST_COMPRESSION = 1_032

/**
 * A zipped workbook that is safe to hand to the library, which would unpack gigabytes. It holds each part to its stated
 * size, unless that is zero.
 */
export function checkedArchive(bytes: Uint8Array): Outcome<Uint8Array, FileRefusal> {
  const names = new Set<string>()
  let unpacked = 0
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      names.add(name)
      unpacked += originalSize || size * BEST_COMPRESSION
      return false
    },
  })
  if (names.has('word/document.xml')) return fail({ code: 'document-not-table' })
  if (unpacked > MAX_UNPACKED_BYTES) return fail({ code: 'workbook-too-large' })
  if (!names.has('content.xml')) return ok(bytes)
  const parts = unzipSync(bytes, { filter: ({ name }) => name === 'mimetype' || name === 'content.xml' })
  const { mimetype = new Uint8Array(), 'content.xml': content = new Uint8Array() } = parts
  if (strFromU8(mimetype).includes('opendocument.text')) return fail({ code: 'document-not-table' })
  const plain = plainOds(strFromU8(content))
  return plain === null
    ? fail({ code: 'workbook-too-large' })
    : ok(zipSync({ mimetype, 'content.xml': strToU8(plain) }, { level: 0 }))
}
