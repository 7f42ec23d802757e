import { IconLock } from "@tabler/icons-react";
import classes from "./Closure.module.css";
import { type Closure, describeClosure } from "./closure";

/** A closure's times and reason. `what` names what is closed, where that is not plain. */
export function ClosureLine({ closure, zone, what }: { closure: Closure; zone: string; what?: string }) {
  return (
    <span className={classes.line}>
      <IconLock size={16} aria-hidden />
      {describeClosure(closure, zone, Date.now(), what)}
    </span>
  );
}
