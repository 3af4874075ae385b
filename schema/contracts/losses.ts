/** Tells a program what the TRF that it fetched leaves out, where the app would ask first. */
export const LOSSES_HEADER = 'Roundcall-Losses'
