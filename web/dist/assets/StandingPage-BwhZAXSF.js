import{a}from"./rolldown-runtime-3_BB9ymo.js";import{g,u}from"./mantine-6U0Cz9ir.js";import{i,n}from"./react-s72oHKh6.js";import{r}from"./createReactComponent-DAFWPg2Z.js";import{et as o,it as s}from"./app-CpvECMuF.js";import{t}from"./useLiveQuery-DMxXuDY2.js";import{t as l}from"./Loaded-DwQFLnIb.js";import{t as e}from"./Page-C77MJ_ee.js";import{t as d}from"./Textarea-CxfcVyrD.js";import{t as f}from"./use-input-state-BU73Dgv2.js";import{t as p}from"./client-BmQ09o8U.js";import{t as m}from"./problem-BDFS0JQ2.js";import{t as h}from"./FormDialog-BRQ6GzsW.js";import{i as c}from"./names-Dg2I0FSA.js";import{t as _}from"./text-BIqZ7X10.js";import{n as v,t as y}from"./StandingView-bFQb0PwB.js";var b=a(i(),1),x=n(),S=r(`
    mutation Appeal($input: ReasonInput!) {
      result: violationAppeal(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[m]);function C({violation:{id:a,kind:g},...u}){let[i,n]=f(``),r=_.mine;return x.jsx(h,{...u,title:r.appealTitle(c[g]),intro:r.appealIntro,submit:r.appealSend,send:()=>p.mutation(S,{input:{id:a,reason:i}}),children:x.jsx(d,{label:r.appealWords,rows:4,required:!0,"data-autofocus":!0,value:i,onChange:n})})}var w=r(`
    query MyStanding {
      viewer {
        standing {
          ...StandingFields
        }
      }
    }
  `,[v]),T=_.mine;function E(){let a=t(w,o),[i,n]=b.useState(null),r=a.data?.viewer?.standing.ledger.some(({violation:a})=>a?.verdict===`APPEALED`);function d({violation:a}){return a?.verdict===`RECORDED`?r?x.jsx(g,{size:`xs`,c:`dimmed`,children:T.oneAtATime}):x.jsx(u,{variant:`default`,size:`xs`,onClick:()=>n(a),children:T.appeal}):null}return x.jsxs(e,{narrow:!0,title:T.title,intro:T.intro,back:{href:`/my`,name:s.tabs.mine},children:[x.jsx(l,{load:a,children:({viewer:a})=>a&&x.jsx(y,{standing:a.standing,actions:d})}),i&&x.jsx(C,{violation:i,onDone:a.reload,onClose:()=>n(null)})]})}export{E as StandingPage};