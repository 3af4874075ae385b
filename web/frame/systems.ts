import type { Accessor } from 'solid-js'
import { PAIRING_SYSTEMS, type PairingSystemName } from '../../core/model'
import { SYSTEM_NAMES } from '../../core/text/systems'
import { type Option, optionsOf, useText } from '../ui'

export function useSystemOptions(): Accessor<Option<PairingSystemName>[]> {
  const names = useText(SYSTEM_NAMES)
  return () => optionsOf(PAIRING_SYSTEMS, names())
}
