/** The envelopes of Cloudflare's API. */
export const found = (result: unknown) => Response.json({ success: true, errors: [], messages: [], result })

export const failed = (status: number, code: number, message: string) =>
  Response.json({ success: false, errors: [{ code, message }], messages: [], result: null }, { status })
