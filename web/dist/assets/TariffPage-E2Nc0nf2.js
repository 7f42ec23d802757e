import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{g,x,y}from"./mantine-6U0Cz9ir.js";import{t}from"./use-form-D5MXNPUj.js";import{i,n}from"./react-s72oHKh6.js";import{t as s}from"./client-BmQ09o8U.js";import{K}from"./app-CpvECMuF.js";import{n as l}from"./Desk-BdGNyjNV.js";import{t as a}from"./DialogButton-DRlNSQO_.js";import{t as d}from"./FormDialog-BRQ6GzsW.js";import{t as f}from"./NumberField-DXC6geTX.js";import{t as p}from"./ReasonDialog-GuOsQULW.js";import{n as m,r,u}from"./createReactComponent-DAFWPg2Z.js";import{t as _}from"./Card-CDbyQoDT.js";import{t as v}from"./Loaded-DwQFLnIb.js";import{t as h}from"./Page-C77MJ_ee.js";import{t as b}from"./problem-BDFS0JQ2.js";import{t as o}from"./SaveForm-DZfbksN3.js";import{i as S,n as C,r as w,t as T}from"./DurationField-CNUD0NfH.js";import{i as E}from"./names-Dg2I0FSA.js";var D=e(i(),1),O=r(`
    mutation StandingRulesUpdate($input: StandingRulesInput!) {
      result: standingRulesUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),k=r(`
    mutation StandingReset($input: StandingResetInput!) {
      result: standingReset(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),A=r(`
    mutation RetentionUpdate($input: RetentionInput!) {
      result: retentionUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[b]),j={costs:`_costs_c3rm7_1`,cost:`_cost_c3rm7_1`},M=u({en:{intro:`What a violation costs, in every room. A change counts from now on, and blocks nobody for the past.`,strikes:`Strikes`,credit:`Credit`,costs:`What each violation costs`,cost:{strikes:`Strikes`,points:`Credit lost`,ban:`Ban at once`},noBan:`No ban`,reset:{title:`End of term`,hint:`Gives everyone a clean record: no strikes, full credit and no block. Past entries stay in their records.`,name:`Reset everyone`,question:`Reset everyone's record?`,warning:`All strikes are cleared, all credit is restored and every block ends, bans by staff too. This cannot be undone.`,done:`Everyone has a clean record.`},retention:{title:`How long records are kept`,hint:`Older records lose their person for good, and remain only as statistics. Those that an open appeal or someone's present standing rests on are kept.`,months:`Months`,kept:e=>e===1?`1 month`:`${e} months`,change:`Change`,warning:`A shorter period also applies to the records that exist now. Making it longer again brings nothing back.`}},zh:{intro:`各类违规的处理标准，适用于所有阅览室。修改从现在起生效，不追溯以往记录。`,strikes:`违规次数`,credit:`信用分`,costs:`各类违规的处理`,cost:{strikes:`计违规次数`,points:`扣信用分`,ban:`立即暂停预约`},noBan:`不暂停`,reset:{title:`学期末清零`,hint:`清空所有人的违规次数、恢复信用分并解除暂停。历史记录仍会保留。`,name:`全部清零`,question:`清零所有人的记录？`,warning:`所有违规次数将清零，信用分恢复满分，所有暂停（含馆员手动暂停）都将解除。此操作无法撤销。`,done:`所有人的记录已清零。`},retention:{title:`记录保留期限`,hint:`超过期限的记录将永久匿名化，仅用于统计。涉及未结申诉或影响当前信用的记录除外。`,months:`保留月数`,kept:e=>`${e} 个月`,change:`修改`,warning:`缩短期限同样适用于现有记录，已匿名化的记录无法恢复。`}}}),N=n(),P=`P0D`,F=e=>e.map(e=>e.ban===`PT0S`?{...e,ban:P}:e);function I({value:e=[],onChange:g,error:x}){let t=M.cost;return N.jsx(y.Wrapper,{error:x,children:N.jsx(`div`,{className:j.costs,children:e.map(function(x,y){let i=t=>g(e.with(y,{...x,...t})),n=E[x.kind];return N.jsxs(`fieldset`,{className:j.cost,"aria-label":n,children:[N.jsx(`p`,{children:n}),N.jsx(f,{label:t.strikes,step:`any`,max:1e5,value:x.strikes,onChange:e=>i({strikes:e})}),N.jsx(f,{label:t.points,max:1e3,value:x.points,onChange:e=>i({points:e})}),N.jsx(C,{label:t.ban,none:M.noBan,unitOfZero:`day`,value:x.ban===P?null:x.ban,onChange:e=>i({ban:e??P})})]},x.kind)})})})}var L=e=>N.jsx(f,{...e,step:`any`}),R=e=>N.jsx(T,{...e,unitOfZero:`day`}),z={strikeLimit:S(L,[`Strikes for a ban`,`They are spent on that ban.`],[`暂停预约的违规次数`,`达到后暂停预约，这些次数随即清零。`]),strikeWindow:S(R,[`A strike lasts`,`Then it no longer counts.`],[`违规累计周期`,`超过此时间的违规不再累计。`]),strikeBan:S(R,[`The ban lasts`,`Walk-in seats stay open to the reader.`],[`暂停时长`,`期间仍可使用免预约的座位。`])},B={fullCredit:S(f,[`Full credit`,`What everyone starts with.`],[`信用满分`,`每位读者的初始分。`]),weeklyCredit:S(f,[`Regained each Monday`,`Up to full credit.`],[`每周一恢复`,`最多恢复到满分。`]),creditFloor:S(f,[`Blocked below`,`Until the credit has come back.`],[`低于此分暂停预约`,`直到信用分恢复为止。`])};function V({tariff:e}){let g=t({initialValues:{...e,penalties:F(e.penalties)}});return N.jsxs(o,{long:!0,form:g,send:e=>s.mutation(O,{input:e}),children:[N.jsx(_,{title:M.strikes,children:N.jsx(w,{form:g,settings:z})}),N.jsx(_,{title:M.credit,children:N.jsx(w,{form:g,settings:B})}),N.jsx(_,{title:M.costs,children:N.jsx(I,{...g.getInputProps(`penalties`)})})]})}var H=r(`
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
`);function U(){let e=K(H,{});return N.jsx(h,{narrow:!0,title:l.sections.standing,intro:M.intro,children:N.jsx(v,{load:e,children:({standingRules:g,retentionMonths:x})=>N.jsxs(N.Fragment,{children:[N.jsx(V,{tariff:g}),N.jsx(W,{}),x&&N.jsx(G,{months:x,onDone:e.reload})]})})})}function W(){let[e,y]=D.useState(!1),t=M.reset;return N.jsx(_,{title:t.title,hint:t.hint,children:N.jsxs(x,{children:[N.jsx(a,{name:t.name,c:`var(--alarm)`,dialog:e=>N.jsx(p,{title:t.question,intro:t.warning,submit:t.name,danger:!0,send:e=>s.mutation(k,{input:{reason:e}}),onDone:()=>y(!0),onClose:e})}),N.jsx(g,{role:`status`,size:`sm`,children:e&&t.done})]})})}function G(e){let y=M.retention;return N.jsx(_,{title:y.title,hint:y.hint,children:N.jsxs(x,{children:[N.jsx(g,{fw:600,children:y.kept(e.months)}),N.jsx(a,{name:y.change,dialog:g=>N.jsx(c,{...e,onClose:g})})]})})}function c({months:e,...g}){let x=t({initialValues:{months:e}}),y=M.retention;return N.jsx(d,{...g,title:y.title,intro:y.warning,submit:m.save,danger:x.values.months<e,form:x,send:()=>s.mutation(A,{input:x.values}),children:N.jsx(f,{label:y.months,"data-autofocus":!0,...x.getInputProps(`months`)})})}export{U as TariffPage};