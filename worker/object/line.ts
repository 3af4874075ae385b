import { withoutQuery } from '../base/log'

/** Runs tasks strictly one after the other. Awaiting D1 lets other calls into an object, so they wait their turn here. */
export class Line {
  #last: Promise<unknown> = Promise.resolve()

  inTurn<Value>(task: () => Value | Promise<Value>): Promise<Value> {
    const turn = this.#last.then(task)
    this.#last = turn.catch(() => {})
    return turn.catch(withoutQuery)
  }
}
