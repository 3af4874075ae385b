import type { OpenAPIHono } from '@hono/zod-openapi'
import { version } from '../../package.json'
import type { Signed } from './router'

let description: object | undefined

export function describeApi(api: OpenAPIHono<Signed>): object {
  if (description) return description
  api.openAPIRegistry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: 'better-auth.session_token',
    description: 'Set by POST /api/auth/sign-in/email. Over HTTPS its name begins with __Secure-.',
  })
  description = api.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'Roundcall', version },
    servers: [{ url: '/api/v1' }],
    security: [{ session: [] }],
  })
  return description
}
