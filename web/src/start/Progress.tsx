import classes from "./Progress.module.css";
import { type Step, steps } from "./steps";
import { startText } from "./text";

export function Progress({ step }: { step: Step }) {
  return (
    <ol className={classes.progress} aria-label={startText.progress}>
      {steps.map((each, index) => (
        <li key={each} aria-current={each === step ? "step" : undefined}>
          {index + 1}. {startText.steps[each]}
        </li>
      ))}
    </ol>
  );
}
