; Installs the folder app for one user, with no administrator:  makensis -DAPP=/path/to/dist/argdesk installer.nsi
; The installer is written beside that folder. It takes /S to ask nothing, and /D=FOLDER as its last argument.

; NSIS for Windows makes only 32-bit installers. Debian's also makes 64-bit ones, which a 64-bit wine can run.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
; LZMA would take minutes to save a little, since the model is compressed already.
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!searchparse /file ..\..\pyproject.toml `version = "` VERSION `"`
!define CLASSES "Software\Classes"
!define FILE_TYPE "argdesk.case"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\argdesk"

Name "argdesk"
OutFile "${APP}\..\argdesk-${VERSION}-setup.exe"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\argdesk"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
ManifestDPIAware true
BrandingText "argdesk ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "argdesk"
VIAddVersionKey FileDescription "argdesk setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${APP}\argdesk.ico"
!define MUI_UNICON "${APP}\argdesk.ico"
!define MUI_WELCOMEPAGE_TEXT "argdesk maps the arguments of a judgment. It works offline, and nothing leaves your computer.$\n$\nIt will be installed for you alone, which needs no administrator."
!define MUI_FINISHPAGE_TEXT "argdesk is in your Start menu, and opens .argdesk files by double-click."
!define MUI_FINISHPAGE_RUN "$INSTDIR\argdesk.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Your cases, library, personal models and settings will stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Taking its files away could cost unsaved work.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "argdesk is running. Save your work and close it, then choose Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only our own files go, since someone may have saved a case in this folder.
!macro RemoveProgram
  !insertmacro WaitUntilClosed argdesk.exe
  !insertmacro WaitUntilClosed argdesk-cli.exe
  ${If} ${FileExists} "$INSTDIR\_internal\argdesk\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\argdesk.exe"
  Delete "$INSTDIR\argdesk-cli.exe"
  Delete "$INSTDIR\argdesk.ico"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "argdesk needs a 64-bit Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section Program SECTION
  ; An earlier version's libraries and model must not mix with these.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; This is the folder that the shortcut starts in, and so the first that Save offers.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\argdesk.lnk" "$INSTDIR\argdesk.exe"

  WriteRegStr HKCU "${CLASSES}\.argdesk" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "argdesk case"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\argdesk.ico"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\argdesk.exe" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "argdesk"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\argdesk.ico"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize ${SECTION} $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\argdesk.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.argdesk" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.argdesk"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
