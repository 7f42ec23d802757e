import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,g,i,s,t}from"./mantine-ijULKXED.js";import{i as a,n}from"./react-s72oHKh6.js";import{t as l}from"./client-C9Dy0IUr.js";import{n as d,u}from"./createReactComponent-BdWb-d2J.js";import{n as f,t as p}from"./Paged-BF630U_e.js";import{n as x}from"./PersonSelect-Dzht4XJW.js";import{t as y}from"./ReasonButton-ByhFvBIC.js";import{t as T}from"./DataTable-CZF1gOaj.js";import{c,s as C}from"./RoundPage-DiPh2HU7.js";import{h,i as b,m,o,v}from"./Timeline-2ohpRrNH.js";import{n as w,r}from"./useRound-B7f3sB88.js";var E=e(a(),1),D=u({en:{topics:`My topics`,quota:(e,S)=>`Students: ${e} of a quota of ${S}`,offerOne:`You have not offered a topic yet.`,noTopics:`You have no topics. They can be added while the round is in its proposing phase, or by an admin.`,ranking:{title:`My ranking`,until:e=>`Best first, until ${e}. A stable matching goes by it where too many want you.`,closed:`The review has closed.`,empty:`You have ranked nobody. That is fine: a draw then decides.`,unranked:`Not ranked`,unrankedHint:`They listed your topics, and come after those whom you rank.`,nobody:`Nobody has listed your topics yet.`,allRanked:`You have ranked everyone.`,add:`Rank`,addNamed:e=>`Rank ${e}`},picks:{title:`Students`,show:`Show`,filters:{live:`With a place`,pending:`Awaiting an answer`,all:`All, ended ones too`},none:`There is nobody to show.`,student:`Student`,topic:`Topic`,status:`Status`,actions:`Actions`,confirm:`Confirm`,reject:{name:`Reject`,intro:`The place is free again, and this student cannot pick the topic a second time.`},cancel:{name:`Take off`,intro:`The student loses the topic, and its place is free again.`}}},zh:{topics:`我的课题`,quota:(e,S)=>`已有 ${e} 名学生，总名额 ${S}`,offerOne:`您还没有申报课题。`,noTopics:`您没有课题。课题可在申报阶段添加，或由管理员添加。`,ranking:{title:`我的排序`,until:e=>`越想接收的越靠前，${e} 前均可修改。报名人数超出名额时，稳定匹配按此排序。`,closed:`审核已截止。`,empty:`您还没有为学生排序。不排序也可以，届时由抽签决定。`,unranked:`未排序的学生`,unrankedHint:`他们填报了您的课题，将排在已排序的学生之后。`,nobody:`还没有学生填报您的课题。`,allRanked:`所有学生均已排序。`,add:`加入排序`,addNamed:e=>`加入排序：${e}`},picks:{title:`学生`,show:`显示`,filters:{live:`占有名额的`,pending:`待确认的`,all:`全部记录`},none:`暂无学生。`,student:`学生`,topic:`课题`,status:`状态`,actions:`操作`,confirm:`确认`,reject:{name:`退回`,intro:`名额将被释放，该学生不能再次选择此课题。`},cancel:{name:`取消选题`,intro:`该学生将不再承担此课题，名额随即释放。`}}}}),O=n(),k=d(`
    query Picks($id: ID!, $filter: PickFilter, $after: String) {
      round(id: $id) {
        picks(filter: $filter, after: $after) {
          nodes {
            id
            status
            reason
            student {
              ...StudentFields
            }
            topic {
              title
              supervisor {
                name
              }
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,[o]),A={live:[`PENDING`,`CONFIRMED`],pending:[`PENDING`],all:[]},j=[`live`,`pending`,`all`],M=D.picks,N=({student:e})=>e?x(e):b.erased;function P({supervisorId:e,userId:g,children:a}){let{round:n}=r(),[l,d]=E.useState(`live`),u={statuses:A[l],supervisorId:e,userId:g},x=f(k,{id:n.id,filter:u},e=>e.round?.picks);return w(n,x.reload),O.jsxs(i,{component:`section`,"aria-label":M.title,children:[O.jsxs(S,{justify:`space-between`,align:`flex-end`,children:[O.jsx(t,{order:2,size:`h4`,children:M.title}),O.jsxs(S,{gap:`xs`,align:`flex-end`,children:[a,O.jsx(s,{"aria-label":M.show,data:j.map(e=>({value:e,label:M.filters[e]})),value:l,onChange:({target:e})=>d(j[e.selectedIndex]??`live`)})]})]}),O.jsx(p,{pages:x,empty:O.jsx(_,{size:`sm`,children:M.none}),children:S=>O.jsx(T,{name:M.title,rows:S,columns:[{name:M.student,cell:e=>O.jsx(F,{pick:e})},{name:M.topic,cell:({topic:S})=>[S?.title,!e&&S?.supervisor.name].filter(Boolean).join(` · `)},{name:M.status,cell:({status:e,reason:S})=>O.jsxs(`div`,{children:[O.jsx(C,{status:e}),S&&O.jsx(_,{size:`xs`,children:b.reason(S)})]})},{name:M.actions,align:`end`,cell:e=>O.jsx(I,{pick:e})}]})})]})}function F({pick:e}){let S=e.student?.email;return O.jsxs(O.Fragment,{children:[N(e),S&&O.jsx(g,{href:`mailto:${encodeURIComponent(S).replace(`%40`,`@`)}`,size:`xs`,display:`block`,children:S})]})}function I({pick:e}){let{isAdmin:_,refresh:g}=r(),{id:i,status:s}=e,t={subject:N(e),danger:!0,onDone:g};if(s===`CONFIRMED`&&_){let e=e=>l.mutation(m,{input:{id:i,reason:e}});return O.jsx(y,{...t,words:M.cancel,send:e})}return s===`PENDING`&&O.jsxs(S,{gap:`xs`,justify:`flex-end`,children:[O.jsx(c,{send:()=>l.mutation(h,{input:{id:i}}),children:M.confirm}),O.jsx(y,{...t,words:M.reject,send:e=>l.mutation(v,{input:{id:i,reason:e}})})]})}export{D as n,P as t};