import { openRoundByHand } from './by-hand'
import { discardHandEdit } from './discard'
import { editRound } from './edit-round'
import { finishHandEdit } from './finish'

export const handEditCommands = [editRound, discardHandEdit, finishHandEdit, openRoundByHand]
