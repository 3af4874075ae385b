import { createAuthClient } from 'better-auth/solid'
import { watchedFetch } from '../network/watched-fetch'

/** Refusals and mail come in the app's language, which need not be the browser's. */
export const authClient = createAuthClient({
  fetchOptions: {
    customFetchImpl: watchedFetch,
    onRequest: ({ headers }) => headers.set('Accept-Language', document.documentElement.lang),
  },
})
