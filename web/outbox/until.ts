import { createEffect, createRoot } from 'solid-js'

/** Resolves once a condition on signals holds. */
export function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    createRoot((dispose) =>
      createEffect(() => {
        if (!condition()) return
        dispose()
        resolve()
      }),
    )
  })
}
