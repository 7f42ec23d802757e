import{a}from"./rolldown-runtime-3_BB9ymo.js";import{t}from"./Select-NSikC9sQ.js";import{i,n}from"./react-s72oHKh6.js";import{n as e,r}from"./createReactComponent-DAFWPg2Z.js";import{K as o}from"./app-CpvECMuF.js";var s=a(i(),1);function c(a,t,i={leading:!1}){let[n,e]=s.useState(a),r=s.useRef(!1),o=s.useRef(null),c=s.useRef(!1),l=s.useRef(a);l.current=a;let u=s.useCallback(()=>{window.clearTimeout(o.current),o.current=null},[]),d=s.useCallback(()=>{u(),c.current=!1},[]),f=s.useCallback(()=>{o.current&&(d(),c.current=!1,e(l.current))},[]);return s.useEffect(()=>{r.current&&(u(),!c.current&&i.leading?(c.current=!0,e(a),o.current=window.setTimeout(()=>{c.current=!1},t)):o.current=window.setTimeout(()=>{c.current=!1,e(a)},t))},[a,i.leading,t]),s.useEffect(()=>(r.current=!0,d),[]),[n,d,{cancel:d,flush:f}]}var l=n(),u=r(`
  query PeopleToChoose($text: String!) {
    users(filter: { text: $text }, first: 8) {
      nodes {
        id
        username
        name
      }
    }
  }
`),d=({name:a,username:t})=>a?`${a} (${t})`:t;function f({label:a=e.person,required:i,value:n,onChange:r}){let[f,p]=s.useState(``),[m]=c(n&&f===d(n)?n.username:f,200),h=o(u,{text:m}).data?.users?.nodes??[],g=n&&!h.some(({id:a})=>a===n.id)?[n,...h]:h;return l.jsx(t,{label:a,placeholder:e.findPerson,nothingFoundMessage:e.nobodyFound,required:i,searchable:!0,clearable:!i,filter:({options:a})=>a,data:g.map(a=>({value:a.id,label:d(a)})),value:n?.id??null,onSearchChange:p,onChange:a=>r(g.find(t=>t.id===a))})}export{d as n,c as r,f as t};