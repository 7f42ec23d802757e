import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{U}from"./app-CbLGfey6.js";import{n}from"./Desk-D9b831Sc.js";import{t}from"./Loaded-D1D1jFuu.js";import{t as c}from"./Page-CGnLpeN-.js";import{S,_,b}from"./mantine-ijULKXED.js";import{i,n as l}from"./react-s72oHKh6.js";import{t as h}from"./client-C9Dy0IUr.js";import{t as d}from"./DialogButton-BQDrpIct.js";import{t as f}from"./ReasonDialog-CVOyMYcM.js";import{t as p}from"./Card-DYqoU4ZY.js";import{n as m,u}from"./createReactComponent-BdWb-d2J.js";import{t as g}from"./problem-dgGf5yGK.js";import{t as o}from"./use-form-DMwm0i0z.js";import{t as v}from"./FormDialog-CxNVk1QC.js";import{t as y}from"./NumberField-BlUpOyTf.js";import{t as s}from"./text-LdGw7z9e.js";import{t as x}from"./SaveForm-GgMN3PIV.js";import{i as a,n as C,r,t as T}from"./DurationField--lnTZODh.js";import{i as E}from"./names-D4OVzPkY.js";var D=e(i(),1),O=m(`
    mutation StandingRulesUpdate($input: StandingRulesInput!) {
      result: standingRulesUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[g]),k=m(`
    mutation StandingReset($input: StandingResetInput!) {
      result: standingReset(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[g]),A=m(`
    mutation RetentionUpdate($input: RetentionInput!) {
      result: retentionUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[g]),j=u({en:{intro:`What a violation costs, in every room. A change counts from now on, and blocks nobody for the past.`,strikes:`Strikes`,credit:`Credit`,costs:`What each violation costs`,cost:{strikes:`Strikes`,points:`Credit lost`,ban:`Ban at once`},noBan:`No ban`,reset:{title:`End of term`,hint:`Gives everyone a clean record: no strikes, full credit and no block. Past entries stay in their records.`,name:`Reset everyone`,question:`Reset everyone's record?`,warning:`All strikes are cleared, all credit is restored and every block ends, bans by staff too. This cannot be undone.`,done:`Everyone has a clean record.`},retention:{title:`How long records are kept`,hint:`Older records lose their person for good, and remain only as statistics. Those that an open appeal or someone's present standing rests on are kept.`,months:`Months`,kept:e=>e===1?`1 month`:`${e} months`,change:`Change`,warning:`A shorter period also applies to the records that exist now. Making it longer again brings nothing back.`}},zh:{intro:`各类违规的处理标准，适用于所有阅览室。修改从现在起生效，不追溯以往记录。`,strikes:`违规次数`,credit:`信用分`,costs:`各类违规的处理`,cost:{strikes:`计违规次数`,points:`扣信用分`,ban:`立即暂停预约`},noBan:`不暂停`,reset:{title:`学期末清零`,hint:`清空所有人的违规次数、恢复信用分并解除暂停。历史记录仍会保留。`,name:`全部清零`,question:`清零所有人的记录？`,warning:`所有违规次数将清零，信用分恢复满分，所有暂停（含馆员手动暂停）都将解除。此操作无法撤销。`,done:`所有人的记录已清零。`},retention:{title:`记录保留期限`,hint:`超过期限的记录将永久匿名化，仅用于统计。涉及未结申诉或影响当前信用的记录除外。`,months:`保留月数`,kept:e=>`${e} 个月`,change:`修改`,warning:`缩短期限同样适用于现有记录，已匿名化的记录无法恢复。`}}}),M=l();function N(){let[e,U]=D.useState(!1),n=j.reset;return M.jsx(p,{title:n.title,hint:n.hint,children:M.jsxs(S,{children:[M.jsx(d,{name:n.name,c:`var(--alarm)`,dialog:e=>M.jsx(f,{title:n.question,intro:n.warning,submit:n.name,danger:!0,send:e=>h.mutation(k,{input:{reason:e}}),onDone:()=>U(!0),onClose:e})}),M.jsx(_,{role:`status`,size:`sm`,children:e&&n.done})]})})}function P(e){let U=j.retention;return M.jsx(p,{title:U.title,hint:U.hint,children:M.jsxs(S,{children:[M.jsx(_,{fw:600,children:U.kept(e.months)}),M.jsx(d,{name:U.change,dialog:U=>M.jsx(F,{...e,onClose:U})})]})})}function F({months:e,...U}){let n=o({initialValues:{months:e}}),t=j.retention;return M.jsx(v,{...U,title:t.title,intro:t.warning,submit:s.save,danger:n.values.months<e,form:n,send:()=>h.mutation(A,{input:n.values}),children:M.jsx(y,{label:t.months,"data-autofocus":!0,...n.getInputProps(`months`)})})}var I={costs:`_costs_c3rm7_1`,cost:`_cost_c3rm7_1`},L=`P0D`,R=e=>e.map(e=>e.ban===`PT0S`?{...e,ban:L}:e);function z({value:e=[],onChange:U,error:n}){let t=j.cost;return M.jsx(b.Wrapper,{error:n,children:M.jsx(`div`,{className:I.costs,children:e.map(function(n,c){let S=t=>U(e.with(c,{...n,...t})),_=E[n.kind];return M.jsxs(`fieldset`,{className:I.cost,"aria-label":_,children:[M.jsx(`p`,{children:_}),M.jsx(y,{label:t.strikes,step:`any`,max:1e5,value:n.strikes,onChange:e=>S({strikes:e})}),M.jsx(y,{label:t.points,max:1e3,value:n.points,onChange:e=>S({points:e})}),M.jsx(C,{label:t.ban,none:j.noBan,unitOfZero:`day`,value:n.ban===L?null:n.ban,onChange:e=>S({ban:e??L})})]},n.kind)})})})}var B=e=>M.jsx(y,{...e,step:`any`}),V=e=>M.jsx(T,{...e,unitOfZero:`day`}),H={strikeLimit:a(B,[`Strikes for a ban`,`They are spent on that ban.`],[`暂停预约的违规次数`,`达到后暂停预约，这些次数随即清零。`]),strikeWindow:a(V,[`A strike lasts`,`Then it no longer counts.`],[`违规累计周期`,`超过此时间的违规不再累计。`]),strikeBan:a(V,[`The ban lasts`,`Walk-in seats stay open to the reader.`],[`暂停时长`,`期间仍可使用免预约的座位。`])},w={fullCredit:a(y,[`Full credit`,`What everyone starts with.`],[`信用满分`,`每位读者的初始分。`]),weeklyCredit:a(y,[`Regained each Monday`,`Up to full credit.`],[`每周一恢复`,`最多恢复到满分。`]),creditFloor:a(y,[`Blocked below`,`Until the credit has come back.`],[`低于此分暂停预约`,`直到信用分恢复为止。`])};function W({tariff:e}){let U=o({initialValues:{...e,penalties:R(e.penalties)}});return M.jsxs(x,{long:!0,form:U,send:e=>h.mutation(O,{input:e}),children:[M.jsx(p,{title:j.strikes,children:M.jsx(r,{form:U,settings:H})}),M.jsx(p,{title:j.credit,children:M.jsx(r,{form:U,settings:w})}),M.jsx(p,{title:j.costs,children:M.jsx(z,{...U.getInputProps(`penalties`)})})]})}var G=m(`
  query Tariff {
    standingRules {
      strikeLimit
      strikeWindow
      strikeBan
      fullCredit
      weeklyCredit
      creditFloor
      penalties {
        kind
        strikes
        points
        ban
      }
    }
    retentionMonths
  }
`);function K(){let e=U(G,{});return M.jsx(c,{narrow:!0,title:n.sections.standing,intro:j.intro,children:M.jsx(t,{load:e,children:({standingRules:U,retentionMonths:n})=>M.jsxs(M.Fragment,{children:[M.jsx(W,{tariff:U}),M.jsx(N,{}),n&&M.jsx(P,{months:n,onDone:e.reload})]})})})}export{K as TariffPage};