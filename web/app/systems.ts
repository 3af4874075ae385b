import type { Accessor } from 'solid-js'
import type { PairingSystemName } from '../../core/tournament/model'
import { type Option, optionsOf, useText } from '../ui'
import { contributed } from './features'
import { appText } from './text'

const BUILT_IN: readonly PairingSystemName[] = ['swiss', 'round-robin', 'keizer']

/** The pairing systems that the app has the screens for. */
export function useSystemOptions(): Accessor<Option<PairingSystemName>[]> {
  const t = useText(appText)
  return () => optionsOf([...BUILT_IN, ...contributed('systems')], t().systems)
}
