import{t}from"./client-C9Dy0IUr.js";import{t as e}from"./ReasonButton-ByhFvBIC.js";import{i}from"./names-D4OVzPkY.js";import{n,u}from"./createReactComponent-BdWb-d2J.js";import{t as a}from"./problem-dgGf5yGK.js";import{n as o}from"./react-s72oHKh6.js";var s=n(`
    mutation Revoke($input: ViolationRevokeInput!) {
      result: violationRevoke(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[a]),c=n(`
    mutation Uphold($input: ReasonInput!) {
      result: violationUphold(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[a]),l=n(`
    mutation Waive($input: ViolationsWaiveInput!) {
      result: violationsWaive(input: $input) {
        count
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[a]),r=u({en:{intro:`A violation does not count while its appeal is open.`,none:`No open appeals`,noneHint:`When a reader appeals a violation, it waits here for a decision.`,appealed:t=>`Appeal of ${t}`,own:`This is your own appeal, so a colleague decides it.`,revoke:{name:`Revoke violation`,intro:`The violation is undone, with its strikes, its points and any block that it caused.`},uphold:{name:`Uphold violation`,intro:`The appeal fails, and the violation counts again.`},waive:`Waive violations`,waiveIntro:`Revokes every violation of a room in a period, as after a broken gate or a fire drill. Your own stay.`,waived:t=>t===1?`1 violation was waived.`:`${t} violations were waived.`},zh:{intro:`申诉处理期间，该违规暂不计入。`,none:`没有待处理的申诉`,noneHint:`读者对违规提出申诉后，会在这里等待处理。`,appealed:t=>`申诉于 ${t}`,own:`这是您本人的申诉，须由其他馆员处理。`,revoke:{name:`撤销违规`,intro:`撤销这条违规，退回违规次数和信用分，并解除由它造成的预约限制。`},uphold:{name:`维持违规`,intro:`驳回申诉，这条违规重新计入。`},waive:`批量豁免违规`,waiveIntro:`撤销某个阅览室在一段时间内的全部违规，适用于闸机故障、消防演习等情况。您本人的违规除外。`,waived:t=>`已豁免 ${t} 条违规。`}}),d=o();function f({violation:{id:n,kind:u},appealed:a,onDone:o}){let l={subject:i[u],onDone:o};return d.jsxs(d.Fragment,{children:[d.jsx(e,{...l,words:r.revoke,send:e=>t.mutation(s,{input:{id:n,reason:e}})}),a&&d.jsx(e,{...l,danger:!0,words:r.uphold,send:e=>t.mutation(c,{input:{id:n,reason:e}})})]})}export{r as n,l as r,f as t};