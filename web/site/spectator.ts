import '../public/client/spectator'
import './system-styles'
