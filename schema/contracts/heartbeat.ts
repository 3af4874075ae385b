/** Any socket may send `PING`. The runtime answers without waking the tournament. */
export const PING = 'ping'
export const PONG = 'pong'
