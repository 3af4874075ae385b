import { z } from 'zod'

// Zod would try `new Function` for each schema it builds, which the content security policy forbids.
z.config({ jitless: true })
