import{a}from"./rolldown-runtime-3_BB9ymo.js";import{g,i,u,x}from"./mantine-6U0Cz9ir.js";import{n}from"./FormDialog-BRQ6GzsW.js";import{i as o,n as s}from"./react-s72oHKh6.js";import{t}from"./client-BmQ09o8U.js";import{r,u as l}from"./createReactComponent-DAFWPg2Z.js";import{t as d}from"./problem-BDFS0JQ2.js";import{Et as f,ft as p}from"./app-CpvECMuF.js";import{n as m}from"./PersonSelect-BiLGlKXX.js";import{t as h}from"./LinkField-B3N7g_1V.js";var c=a(o(),1),_=l({en:{name:`Set-password link`,title:a=>`A password for ${a}`,intro:`Whoever opens the link chooses the password, so give it only to them. It works once, for three days.`,make:`Make a link`,done:`Done`},zh:{name:`密码设置链接`,title:a=>`为 ${a} 设置密码`,intro:`打开链接即可设置密码，请只交给本人。链接三天内有效，只能使用一次。`,make:`生成链接`,done:`完成`}}),v=s(),y=r(`
    mutation PasswordLinkCreate($input: IdInput!) {
      result: passwordLinkCreate(input: $input) {
        code
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[d]);function b({person:a,atOnce:o,onClose:s}){let{run:r,pending:l,problem:d}=f(),[b,e]=c.useState(),S=b&&`${location.origin}/password#${b}`;async function C(){let g=await t.mutation(y,{input:{id:a.id}});return e(g.data?.result.code),g}let w=c.useEffectEvent(()=>o&&r(C()));return c.useEffect(()=>void w(),[]),v.jsx(n,{opened:!0,title:_.title(m(a)),onClose:s,closeOnClickOutside:!1,children:v.jsxs(i,{children:[v.jsx(g,{size:`sm`,children:_.intro}),v.jsx(p,{problem:d}),S&&v.jsx(h,{label:_.name,value:S}),v.jsx(x,{justify:`flex-end`,gap:`xs`,children:v.jsx(u,{loading:l,onClick:S?s:()=>r(C()),children:S?_.done:_.make})})]})})}export{_ as n,b as t};