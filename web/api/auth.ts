import { createAuthClient } from 'better-auth/solid'

/** Refusals and mail come in the app's language, which need not be the browser's. */
export const authClient = createAuthClient({
  fetchOptions: { onRequest: ({ headers }) => headers.set('Accept-Language', document.documentElement.lang) },
})
