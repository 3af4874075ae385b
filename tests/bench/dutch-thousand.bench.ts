import { timeOpen } from './dutch-opens'

/** Apart from the others, because the peer needs about ten minutes for these two files. */
export const benchThousand = (): boolean => [timeOpen('open-1000', 2000), timeOpen('open-1001', 2000)].every(Boolean)
