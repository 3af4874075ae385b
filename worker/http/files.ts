import type { Context } from 'hono'
import type { FileRefusal } from '../../core/facts/files'
import type { ExportedFile } from '../../core/formats/exports/file'
import { fail, type Outcome, ok } from '../../core/outcome'
import { describeFileRefusal } from '../../core/text/files'
import type { Failure } from '../../schema/problems'
import { languageOf } from './language'
import { isWithinRate } from './rates'
import type { Refusing } from './refuse'
import type { Signed } from './router'

const LARGE_FILE_BYTES = 500_000

export const asDownload = ({ name, type, content }: ExportedFile): Response =>
  new Response(content, { headers: { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${name}"` } })

export async function uploadOf(c: Context<Signed>): Promise<Outcome<Uint8Array, Failure>> {
  const bytes = new Uint8Array(await c.req.arrayBuffer())
  const isAllowed = bytes.length <= LARGE_FILE_BYTES || (await isWithinRate(c.env, c.var.actor, 'large-import'))
  return isAllowed ? ok(bytes) : fail({ code: 'too-many-attempts' })
}

export const refuseFile = (c: Context, refusal: FileRefusal): Refusing =>
  c.json({ ...refusal, message: describeFileRefusal(refusal, languageOf(c)) }, 422)
