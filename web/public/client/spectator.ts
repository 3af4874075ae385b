import './spectator.css'
import { startFinding } from './find'
import { startFollowing } from './follow'
import { stayLive } from './live'
import { confirmLoadedPage, reloadAfterOutage } from './possibly-old'

const { home } = document.body.dataset

confirmLoadedPage()
if (home) {
  const following = startFollowing(home)
  startFinding(home, following.mark)
  stayLive(home, following.show)
} else reloadAfterOutage()
