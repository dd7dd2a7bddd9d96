export { describeFault, type Fault } from "../faults.ts";
