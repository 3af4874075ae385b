import { createEffect } from 'solid-js'
import { user } from '../account/sign-in/session'
import { tidyUpAfterOthers } from '../device/upkeep'

/** Whatever waits on this device goes up as soon as its account is signed in, whichever page is open. */
export function resumeOnSignIn(): void {
  createEffect(() => {
    const account = user()
    if (account !== undefined) void tidyUpAfterOthers(account?.id)
    // Without the code nothing can be sent, and a tournament's own page then says so.
    if (account)
      import('../outbox/outboxes').then(
        ({ resumeWaiting }) => resumeWaiting(account),
        () => {},
      )
  })
}
