import { proposeRepair } from '../../../core/commands/hand-edits/judges'

export const repair = (task: Parameters<typeof proposeRepair>): ReturnType<typeof proposeRepair> =>
  proposeRepair(...task)
