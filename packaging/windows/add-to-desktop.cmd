@echo off
rem Put argdesk in this user's Start menu, and let it open .argdesk files. The app stays in this folder.
set "ARGDESK=%~dp0argdesk.exe"
reg add HKCU\Software\Classes\.argdesk /ve /d argdesk.case /f
reg add HKCU\Software\Classes\argdesk.case /ve /d "argdesk case" /f
reg add HKCU\Software\Classes\argdesk.case\DefaultIcon /ve /d "%ARGDESK%,0" /f
reg add HKCU\Software\Classes\argdesk.case\shell\open\command /ve /d "\"%ARGDESK%\" \"%%1\"" /f
powershell -NoProfile -Command "$link = (New-Object -ComObject WScript.Shell).CreateShortcut([Environment]::GetFolderPath('Programs') + '\argdesk.lnk'); $link.TargetPath = $env:ARGDESK; $link.Save()"
