import { z } from 'zod'

/** The host's setting `PRIVACY_NOTICE`. It becomes a link, so nothing but the address of a web page will do. */
export const privacyNoticeSchema = z.url({ protocol: /^https?$/ })
