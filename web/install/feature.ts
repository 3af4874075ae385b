import type { Feature } from '../frame/feature'
import { NewVersionButton } from './NewVersionButton'

export default { topBarMenus: [NewVersionButton] } satisfies Feature
